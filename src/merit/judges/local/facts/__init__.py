"""The predicates on facts: find evidence for each claim, ask the models, and weigh what they say."""
