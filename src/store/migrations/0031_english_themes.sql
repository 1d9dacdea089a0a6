-- A theme's name now means the theme in the server's language. Whoever chose one before chose English words.
UPDATE autoplay SET pack = 'english-' || pack || '-built-in'
WHERE pack IN ('animals', 'food', 'home', 'music', 'nature', 'science', 'sports', 'travel')
  AND server IN (SELECT id FROM servers WHERE settings LIKE '%"language":"%' AND settings NOT LIKE '%"language":"en"%');

UPDATE servers SET settings = REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(REPLACE(settings,
    '":"animals"', '":"english-animals-built-in"'),
    '":"food"', '":"english-food-built-in"'),
    '":"home"', '":"english-home-built-in"'),
    '":"music"', '":"english-music-built-in"'),
    '":"nature"', '":"english-nature-built-in"'),
    '":"science"', '":"english-science-built-in"'),
    '":"sports"', '":"english-sports-built-in"'),
    '":"travel"', '":"english-travel-built-in"')
WHERE settings LIKE '%"language":"%' AND settings NOT LIKE '%"language":"en"%';
