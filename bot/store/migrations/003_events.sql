ALTER TABLE guilds ADD COLUMN time_zone TEXT;  -- an IANA name, once the server has chosen one
