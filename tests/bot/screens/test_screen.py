from bot.screens.screen import first_few


def test_a_long_list_of_titles_counts_the_rest():
    assert first_few(["Dal", "Mac & cheese"]) == "Dal, Mac &amp; cheese"
    assert first_few(["Dal", "Pho", "Laksa", "Tinga"], 2) == "Dal, Pho and 2 more"
