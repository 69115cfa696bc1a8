#!/bin/sh
# A stream of hints, found through reflection. Run it as: sh grpcurl.sh HOST:PORT
grpcurl -plaintext -d '{"position": {"deal": 1}, "max_hints": 1}' \
    "$1" freecell_coach.v1.CoachService/StreamHints
