"""The keypads and practice, under a real finger: one that aims at the screen, and may tap twice."""

import pytest

pytestmark = pytest.mark.browser

JACKS = "video-poker/jacks-or-better-9-6.html"


def middle(page, selector):
    box = page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.parametrize(
    ("size", "address", "field", "keys", "typed"),
    [
        ((360, 640), "push-fold.html", "hand", "K 7 o", "K7o"),
        ((320, 568), "holdem.html", "hero", "K 7 o", "K7o"),
        ((360, 640), "blackjack.html#dealer=T", "hand", "8 3 5", "8 3 5"),
        ((320, 568), JACKS, "hand", "A s K s Q s J s 9 d undo 10 s", "As Ks Qs Js 10s"),
    ],
)
def test_the_keys_stay_where_they_are(phone, size, address, field, keys, typed):
    page = phone.page
    page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    phone.open(address)
    keypad = f".cards:has([name={field}])"
    page.eval_on_selector(keypad, "it => it.scrollIntoView({block: 'nearest'})")
    for place in [middle(page, f"{keypad} [value='{key}']") for key in keys.split()]:
        page.touchscreen.tap(*place)
        assert phone.answer
    assert page.input_value(f"[name={field}]") == typed
    headline = page.locator("output .advice strong").last
    if headline.bounding_box()["y"] > size[1]:
        page.wait_for_selector(f".glance[data-headline$='{headline.text_content()}']")


@pytest.mark.parametrize(
    ("address", "keys", "typed"),
    [
        (f"{JACKS}#hand=Ks Tx", "s 9 d", "Ks 10s 9d"),
        (f"{JACKS}#hand=Ks oops", "undo", "Ks"),
        ("blackjack.html#hand=ten sx", "6", "10 6"),
        ("blackjack.html#hand=5 16", "2", "5 2"),
        ("push-fold.html#hand=Kx", "K 7 s", "K7s"),
    ],
)
def test_a_key_takes_the_place_of_a_typo(phone, address, keys, typed):
    phone.open(address)
    phone.tap("hand", keys)
    assert phone.page.input_value("[name=hand]") == typed


@pytest.mark.parametrize(
    ("address", "choice"), [("blackjack.html", "Hit"), (JACKS, "Draw"), ("push-fold.html", "Fold")]
)
def test_a_double_tap_counts_once(phone, address, choice):
    page = phone.page

    def tap_twice(words):
        page.locator(selector := f"output button:text-is('{words}')").tap(trial=True)
        place = middle(page, selector)
        page.touchscreen.tap(*place)
        assert phone.answer
        page.touchscreen.tap(*place)
        return phone.answer

    phone.open(address)
    page.evaluate("() => { window.setTimeout = (later) => (window.due ??= []).push(later); }")
    page.tap("#practise")
    for hands in (1, 2):
        page.evaluate("() => window.due?.splice(0).forEach((later) => later())")
        assert f"of {hands} right so far" in tap_twice(choice)
        page.evaluate("() => window.due.splice(0).forEach((later) => later())")
        assert "so far" not in tap_twice("Next hand")
        assert page.locator("output .held").count() == 0


def test_the_score_is_reset_by_a_button_or_by_other_rules(phone):
    page = phone.page

    def play():
        page.tap("output button:text-is('Stand')")
        return phone.answer

    phone.open("blackjack.html")
    page.tap("#practise")
    play()
    page.tap(":text('Reset score')")
    assert "of 1 right" in play()
    page.select_option("[name=decks]", "1")
    assert "the score starts again. It was" in phone.answer
    assert "of 1 right" in play()
    page.tap(":text('Stop')")
    page.select_option("[name=decks]", "2")
    assert "Tap or type" in phone.answer
