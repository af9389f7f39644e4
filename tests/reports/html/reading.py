"""Reads a report that is open in a browser."""

PHONE = {"width": 320, "height": 640}


def listed(page):
    return [text.partition("::")[2] for text in page.locator("#list .id").all_text_contents()]


def text_of(locator):
    """What a reader sees, on one line."""
    return " ".join(locator.inner_text().split())


def labelled(locator):
    """The terms of a description list, each with its description."""
    return list(zip(*(locator.locator(tag).all_text_contents() for tag in ("dt", "dd")), strict=True))


def open_everything(page):
    page.locator("#filters").get_by_role("radio", name="all").check()
    while page.locator("details:not([open])").count():
        page.eval_on_selector_all("details", "all => all.forEach(each => each.open = true)")
        page.wait_for_function("() => !document.querySelector('details[open] > summary:only-child')")


def fits_its_screen(page):
    return page.evaluate("() => document.documentElement.scrollWidth <= innerWidth")
