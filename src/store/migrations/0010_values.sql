-- Dates and problems were stored as English. They become values, which can be shown in any language.

-- '9 Mar 2026' becomes '09 Mar 2026', and then '2026-03-09'.
UPDATE dailies SET date = '0' || date WHERE date LIKE '_ ___ ____';
UPDATE dailies SET date = substr(date, 8, 4) || '-' || CASE substr(date, 4, 3)
    WHEN 'Jan' THEN '01' WHEN 'Feb' THEN '02' WHEN 'Mar' THEN '03' WHEN 'Apr' THEN '04'
    WHEN 'May' THEN '05' WHEN 'Jun' THEN '06' WHEN 'Jul' THEN '07' WHEN 'Aug' THEN '08'
    WHEN 'Sep' THEN '09' WHEN 'Oct' THEN '10' WHEN 'Nov' THEN '11' WHEN 'Dec' THEN '12'
END || '-' || substr(date, 1, 2);

-- The same for the date with which each daily board's set-up ends: ..."date":"9 Mar 2026"}
UPDATE games SET setup = substr(setup, 1, length(setup) - 12) || '0' || substr(setup, length(setup) - 11)
WHERE setup LIKE '%"date":"_ ___ ____"}';
UPDATE games SET setup = substr(setup, 1, length(setup) - 13) || substr(setup, length(setup) - 5, 4) || '-'
|| CASE substr(setup, length(setup) - 9, 3)
    WHEN 'Jan' THEN '01' WHEN 'Feb' THEN '02' WHEN 'Mar' THEN '03' WHEN 'Apr' THEN '04'
    WHEN 'May' THEN '05' WHEN 'Jun' THEN '06' WHEN 'Jul' THEN '07' WHEN 'Aug' THEN '08'
    WHEN 'Sep' THEN '09' WHEN 'Oct' THEN '10' WHEN 'Nov' THEN '11' WHEN 'Dec' THEN '12'
END || '-' || substr(setup, length(setup) - 12, 2) || '"}'
WHERE setup LIKE '%"date":"__ ___ ____"}';

UPDATE recaps SET problem = CASE problem
    WHEN 'the channel no longer exists' THEN 'channel_gone'
    WHEN 'I need View Channel and Send Messages there' THEN 'no_permission'
    WHEN 'the thread is archived or locked' THEN 'thread_closed'
    WHEN 'that kind of channel takes no messages' THEN 'wrong_channel_kind'
    WHEN 'this server''s AutoMod blocks my posts' THEN 'automod'
    ELSE 'refused'
END WHERE problem IS NOT NULL;
