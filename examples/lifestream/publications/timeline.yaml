title: Lately
description: The latest code, music and writing.
sources: [github, plays, posts]
sql: |
  select created_at as happened_at, 'code' as kind, type || ' in ' || repo__name as what from github
  union all
  select played_at, 'music', track || ' by ' || artist from plays
  union all
  select updated, 'writing', title from posts where updated is not null
  order by happened_at desc
  limit 200
summary: |
  select (select count(*) from github) as events,
         (select count(*) from plays) as plays,
         (select count(*) from posts) as posts
expect: {columns: [happened_at, kind, what]}
public: true
