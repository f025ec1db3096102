"""Files in and out of the pages that a club uses."""


def upload(page, path):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose a ship list").last.click()  # A dialog's, if any.
    chooser.value.set_files(path)


def take_list(page, path):
    upload(page, path)
    page.get_by_role("button", name="Take").click()


def choose_book(page, path):
    with page.expect_file_chooser() as chooser:
        # Only a person's own gesture may open a file chooser.
        page.get_by_role("heading", level=1).click()
        page.get_by_label("Rule book").select_option(label="A club’s rule book…")
    chooser.value.set_files(path)


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    return download.value.path()
