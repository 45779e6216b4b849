"""Running researchers' own methods, so that none can stall a chat or offer a forbidden dish."""
