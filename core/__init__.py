"""Food and mathematics: no Telegram, no SQL, no network, no clock."""
