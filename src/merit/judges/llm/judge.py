"""What the LLM judges share."""


class LLMJudge:
    model: str
