"""The predicates on facts: find evidence for each claim, ask the models, and classify what they say."""
