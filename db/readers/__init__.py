"""Outside recipe formats, read into drafts."""
