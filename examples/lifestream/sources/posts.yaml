# FEED_URL: the address of an RSS or Atom feed
description: Posts of a blog. One that leaves the feed stays here.
feed:
  url: ${FEED_URL}
key: id
