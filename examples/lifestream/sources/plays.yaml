# LASTFM_USER: whose plays to keep
# LASTFM_API_KEY: the key of a Last.fm API account
# LASTFM_SINCE: the day on which the history starts, such as 2024-01-01
description: Tracks played, from Last.fm.
rest:
  url: https://ws.audioscrobbler.com/2.0/
  auth:
    query: {api_key: "${LASTFM_API_KEY}"}
  params:
    method: user.getrecenttracks
    user: ${LASTFM_USER}
    from: "{since}"        # the first run, and one after any silence, reads the history that it lacks
    to: "{until}"
    limit: 200
    format: json
  records: recenttracks.track
  list_may_be: object      # a lone track comes without its list
  pages: {page: page, size: 200, last_page: recenttracks.@attr.totalPages}
  expect: {recenttracks.@attr.user: "${LASTFM_USER}"}   # now and then, someone else's plays come back
  errors: {code: error, retry_codes: [8, 11, 16, 29]}   # these may come with HTTP 200
  rate: 5/s
key: [date.uts, artist.#text, name]   # a play has no id
cursor:
  time: date.uts
  format: epoch_s
  order: descending
  start: ${LASTFM_SINCE}
  overlap: 14d             # a player that was offline submits its plays late
shape:
  skip: {field: "@attr.nowplaying", present: true}
  drop: [image]
  rename: {date.uts: played_at, artist.#text: artist, album.#text: album, name: track}
