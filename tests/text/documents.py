"""Generates texts that mix the pieces of every format, well formed or not."""

from hypothesis import strategies as st

PIECES = [
    *("\n", "\n\n", "\r\n", " ", "    ", "\t", "\ufeff", "\u2028", "\x00", "\ud83d", "é", "価格", "😊"),
    *("# ", "## ", "- ", "1. ", "> ", "**", "`", "```", "```json\n", "---", "| ", "|---|", "[1]", "- [x] "),
    *("{", "}", "[", "]", '"', "'", ":", ": ", ",", ", ", ".", ". ", "?", "!", "(", ")", "&amp;", "null"),
    *("<p>", "</p>", "<li>", "<td>", "<tr>", "<h1>", "<doc>", "</doc>", "<br>", "<!--"),
    *(
        '{"name": "Ada Byron", "tags": ["a"], "open": true}',
        '{"": {"": false}}',
        "a:\n  b: 1\n",
        "x,y\n1,2\n",
    ),
    *("Name: ", "Subject: ", "User: ", "Step 1: ", "Hi Sam,", "Regards,", "Sorry, ", "Here is a list:"),
    *("The shop opens at 9 a.m.", "It", "She said", "costs $5", "and", "Monday", "2025-03-04 10:00:00 INFO"),
]
documents = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=30).map("".join)
