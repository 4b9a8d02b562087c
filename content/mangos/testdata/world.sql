-- A world invented for the tests, with some rows that are broken on purpose.
-- columns.txt has each table's columns; those not named here are NULL.

INSERT INTO creature_template (Entry, Name, MinLevel, MaxLevel, ModelId2, FactionAlliance, SpeedRun, LootId, ExtraFlags, KillCredit1) VALUES
  (1, 'Marsh Hag', 4, 6, 77, 14, 1.5, 1, 1028, 999),
  (2, 'Of No Faction', 1, 1, 77, 555, 1, 0, 0, 0),
  (3, 'Of No Level', 'high', 1, 77, 14, 1, 0, 0, 0),
  (10000000, 'Among the Packs', 1, 1, 77, 14, 1, 0, 0, 0);
INSERT INTO item_template (entry, name, AllowableClass, stat_type3, stat_value3, spellid_2, spellcharges_2, spellid_3) VALUES
  (5, 'Reed Flûte', -1, 7, -2, 10, -1, 999);
INSERT INTO gameobject_template (entry, type, name, data0, data2) VALUES (1, 5, 'Stump', 3, 4);
INSERT INTO npc_vendor (entry, item, maxcount, incrtime) VALUES (1, 5, 2, 60), (1, 999, 0, 0), (999, 5, 0, 0);

INSERT INTO creature (guid, id, map, position_x, position_y, position_z, spawntimesecs, spawndist, MovementType) VALUES
  (1, 1, 0, 10.5, -20, 3, 120, 5, 2), (2, 1, 0, 0, 0, 0, 120, 5, 1), (3, 2, 0, 0, 0, 0, 1, 0, 0), (4, 1, 0, 99999, 0, 0, 1, 0, 0);
INSERT INTO creature_movement (id, point, position_x, waittime, orientation) VALUES (1, 10, 2, 500, 100), (1, 9, 1, 500, 3);
INSERT INTO gameobject (guid, id, map, spawntimesecs, state) VALUES (1, 1, 0, -30, 1);
INSERT INTO game_event VALUES (4, '2030-06-21 18:00:00', '0000-00-00 00:00:00', 1440, 60, 7, 'Dusk');
INSERT INTO game_event_gameobject VALUES (1, -4);

INSERT INTO quest_template (entry, Title, QuestLevel, RewMoneyMaxLevel, RewOrReqMoney, NextQuestId, ReqCreatureOrGOId2, ReqCreatureOrGOCount2, ReqItemId1) VALUES
  (1, 'First', 10, 60, -25, 2, -1, 3, 0), (2, 'Second', 62, 240, 25, 0, 0, 0, 5), (3, 'Hopeless', 1, 0, 0, 0, 0, 0, 999);
INSERT INTO quest_relations (actor, entry, quest, role) VALUES (0, 1, 1, 0), (1, 1, 1, 1), (0, 1, 3, 0);

INSERT INTO creature_loot_template (entry, item, ChanceOrQuestChance, groupid, mincountOrRef, maxcount) VALUES
  (1, 5, -40, 0, 1, 2), (1, 1, 50, 1, -1, 2), (1, 2, 50, 0, -2, 1), (1, 999, 50, 0, 1, 1);
INSERT INTO reference_loot_template (entry, item, ChanceOrQuestChance, groupid, mincountOrRef, maxcount) VALUES
  (1, 5, 0, 1, 1, 1), (1, 1, 100, 0, -1, 1);

INSERT INTO creature_ai_texts (entry, content_default, type) VALUES (-1, 'Out of my bog!', 1);
INSERT INTO creature_ai_scripts (id, creature_id, event_type, event_chance, event_flags, event_param1, event_param2, event_param3, event_param4,
  action1_type, action1_param1, action1_param2, action1_param3, action3_type, action3_param1) VALUES
  (101, 1, 2, 80, 1, 30, 5, 1000, 2000, 11, 10, 1, 34, 1, -1),
  (102, 1, 250, 100, 0, 0, 0, 0, 0, 25, 0, 0, 0, 0, 0);

INSERT INTO spell_chain (spell_id, prev_spell) VALUES (12, 11);
INSERT INTO spell_threat (entry, Threat, multiplier) VALUES (12, 9, 1), (10, 5, 1);
INSERT INTO spell_affect VALUES (10, 1, 4611686018427387905);

INSERT INTO playercreateinfo (race, class, map, position_x) VALUES (1, 8, 0, 7), (1, 3, 0, 7);
INSERT INTO playercreateinfo_spell (race, class, Spell) VALUES (1, 8, 10);
INSERT INTO player_classlevelstats VALUES (8, 1, 30, 100);
INSERT INTO player_levelstats VALUES (1, 8, 1, 11, 12, 13, 14, 15);
INSERT INTO player_xp_for_level VALUES (1, 350);
