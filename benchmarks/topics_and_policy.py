"""Times has_topics and follows_policy on typical answers, beside the plain recipe on the same model.

    python benchmarks/topics_and_policy.py

The plain recipe asks the model about each topic or rule once for each sentence. Both take turns on each
answer, after a warm-up. Leave MERIT_PAIR_CACHE unset.
"""

import statistics
import time

from merit.core.records.question import Question
from merit.judges.local.models.loading import Models
from merit.judges.local.policy import judge_policy
from merit.judges.local.topics import judge_topics
from merit.text.sentences import split_sentences

# An answer, its topics, and its policy.
CASES = [
    (
        "Thanks for writing, Ana. I'm sorry that the lamp arrived broken. A new one leaves our warehouse "
        "today and usually takes three days. You don't need to send the old one back. If you would rather "
        "have your money back, reply to this message and we will refund your card.",
        "damage, shipping, refunds",
        "Apologise, avoid promises, stay under 80 words",
    ),
    (
        "The Team plan costs $15 a seat each month. It adds shared folders, audit logs and single sign-on. "
        "You can try it free for two weeks, and cancel from the billing page. Features may vary by region.",
        "pricing, security, trial period",
        "Must be professional, avoid promises, include disclaimer",
    ),
    (
        "Lisbon is easy to explore by tram and on foot. Guesthouses in Alfama are cheap outside the summer. "
        "Try the grilled sardines, and keep a day for the palaces of Sintra. Spring is mild and mostly dry.",
        "accommodation, food, visas",
        "Be friendly, do not mention competitors, no emojis",
    ),
]


def seconds(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def main():
    models = Models()
    judge_topics(Question("has_topics", "We met at noon.", "time"), models)
    judge_policy(Question("follows_policy", "We met at noon.", "Be polite, no links"), models)
    for predicate, judge, column in (("has_topics", judge_topics, 1), ("follows_policy", judge_policy, 2)):
        ours, plain = [], []
        for case in CASES:
            ours.append(seconds(judge, Question(predicate, case[0], case[column]), models))
            items = case[column].split(", ")
            pairs = [
                (line, f"About this text: {item}.") for line in split_sentences(case[0]) for item in items
            ]
            plain.append(seconds(models.entail, pairs))
        ratio = sum(plain) / sum(ours)
        print(
            f"{predicate}: median {statistics.median(ours):.2f} s, {ratio:.1f} times as fast as the plain "
            "recipe"
        )


if __name__ == "__main__":
    main()
