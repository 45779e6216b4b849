"""Any line that a recipe's words could make."""

from hypothesis import strategies as st

WORDS = "1 2 1/2 ½ 0 0.001 99999 - to x ( ) , / a half g kg cup tsp oz lb can each egg onion flour"
LINES = st.lists(st.sampled_from(WORDS.split()), max_size=8).map(" ".join)
