"""has_topics: does the text say something on each listed topic?"""

from merit.judges.local.topics.judging import judge_topics
from merit.judges.local.topics.listing import split_topics

__all__ = ["judge_topics", "split_topics"]
