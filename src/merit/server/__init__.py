"""The predicate API over HTTP."""
