format: 1
games: [vlacek, mensch]
languages: [cs, de]
layout: round-table
idle_seconds: 45
volume_cap: 30
pin: pbkdf2-sha256/200000/918e3d296edc48b5233d6eceb7f0eced/104ba2f803dff273b56d5d1b5864daa6d29dbc56471f0ff7c7db84af265add45
