#!/bin/sh
# Hints over plain HTTP. Run it as: sh curl.sh http://HOST:PORT
curl --silent --show-error --fail-with-body "$1/freecell_coach.v1.CoachService/GetHints" \
    --header 'content-type: application/json' \
    --data '{"position": {"deal": 1}, "maxHints": 1}'
