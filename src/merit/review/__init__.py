"""`merit review`: a person labels a sample of verdicts, and the labels correct the judge's rates."""
