-- Each open table gets its terms.
UPDATE tables SET sitting = json_set(json_remove(sitting, '$.club'), '$.terms', json(CASE
    WHEN json_extract(sitting, '$.club') THEN
        '{"clock": {}, "lobby_seconds": 21600, "absence": "forfeit", "admission": "drawn", "help": "none",
          "counts": "evening", "extra_rounds": false, "fixed_strength": true}'
    WHEN (SELECT practice FROM lists WHERE id = list_id) THEN '{"clock": {}, "help": "practice"}'
    ELSE '{"clock": {}}'
END));

-- A hidden list is shown to whoever opened it and to nobody else. It has no `results`, so it is in no statistic.
ALTER TABLE lists ADD COLUMN hidden INTEGER NOT NULL DEFAULT 0;
