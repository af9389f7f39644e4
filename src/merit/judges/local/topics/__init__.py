"""has_topics: does the text say something on each listed topic?"""
