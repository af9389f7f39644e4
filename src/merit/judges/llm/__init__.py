"""Judges that ask a chat model, through its vendor's SDK."""
