# shellcheck shell=bash
cp "${root:?}"/tests/data/layouts/*.json seeds
echo '{"machine": "Falcon", "menu": true, "parts": [{"id": "a", "reserve": {"chip": "3m"}, "duration": 9},
    {"id": "b", "reserve": {"other": "2m", "disk": 64}}]}' >seeds/falcon.json
