"""Elements of other namespaces that are named like an entry's own."""

import pytest

OWN = "<title>Fees</title><description>Port fees rise</description>"
PICTURE = "<m:title>Harbour</m:title><m:description>At dawn</m:description>"


@pytest.mark.parametrize(
    ("item", "title", "summary"),
    [
        (PICTURE + OWN, "Fees", "Port fees rise"),
        (OWN + PICTURE, "Fees", "Port fees rise"),
        (f'<m:content url="a.jpg">{PICTURE}</m:content>{OWN}', "Fees", "Port fees rise"),
        (f"<m:group>{PICTURE}</m:group>", "Harbour", "At dawn"),
    ],
)
def test_a_picture_describes_only_an_entry_that_has_no_text_of_its_own(lite, item, title, summary):
    channel = f"<channel><item><guid>a</guid>{item}</item></channel>"
    lite.write("feed.xml", f'<rss version="2.0" xmlns:m="http://search.yahoo.com/mrss/">{channel}</rss>')
    lite.write("sources/tickets.yaml", {"feed": {"url": "feed.xml"}, "key": "id"})
    lite.sync()
    (row,) = lite.rows()
    assert (row["title"], row["summary"], row["content"]) == (title, summary, None)
    assert "At dawn" in str(row)
