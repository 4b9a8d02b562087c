-- Invented rows for the CMaNGOS schema, whose real rows lack templates and texts. Spawns, EventAI and
-- spell lists among the real rows refer to the creatures 40 and 9097.

CREATE TABLE broadcast_text (
  Id int PRIMARY KEY, Text text, Text1 text, ChatTypeID int DEFAULT 0, LanguageID int DEFAULT 0, SoundEntriesID1 int DEFAULT 0,
  EmoteID1 int DEFAULT 0, EmoteID2 int DEFAULT 0, EmoteID3 int DEFAULT 0, EmoteDelay1 int DEFAULT 0, EmoteDelay2 int DEFAULT 0, EmoteDelay3 int DEFAULT 0
);
INSERT INTO broadcast_text (Id, Text, Text1, ChatTypeID, EmoteID1) VALUES (900001, 'Out of my bog!', '', 1, 5), (900002, '', 'Süße Träume', 0, 0);
INSERT INTO npc_text (ID, text0_0, prob0, em0_0, em0_1) VALUES (900, 'Mind the reeds.', 1, 250, 3);
INSERT INTO npc_text_broadcast_text (Id, Prob0, BroadcastTextId0) VALUES (901, 2, 900002);

INSERT INTO creature_template_classlevelstats (Level, Class, BaseHealthExp0, BaseMana, BaseArmor) VALUES (4, 2, 80, 100, 50), (6, 2, 120, 140, 70);
INSERT INTO creature_template (Entry, Name, MinLevel, MaxLevel, DisplayId1, Faction, UnitClass, HealthMultiplier, PowerMultiplier, ArmorMultiplier,
  MinMeleeDmg, MaxMeleeDmg, RegenerateStats, ExtraFlags, StaticFlags1, SpellList, EquipmentTemplateId, ScriptName) VALUES
  (90001, 'Marsh Hag', 4, 6, 49, 14, 2, 1.5, 1, 2, 3, 5, 2, 1056, 2, 9000101, 90001, 'npc_hag'),
  (40, 'Peat Digger', 6, 7, 49, 14, 1, 1, 1, 1, 1, 2, 14, 0, 0, 0, 0, ''),
  (9097, 'Bog Soldier', 55, 56, 49, 14, 1, 1, 1, 1, 1, 2, 14, 0, 0, 0, 0, '');
INSERT INTO creature_equip_template (entry, equipentry1) VALUES (90001, 25);
INSERT INTO creature_spell_list (Id, Position, SpellId, Flags, TargetId, ScriptId, Availability, Probability, InitialMin, InitialMax, RepeatMin, RepeatMax, Comments)
  VALUES (9000101, 0, 133, 2, 100, 0, 100, 1, 1000, 2000, 3000, 4000, '');
INSERT INTO gameobject_template (entry, type, name) VALUES (90001, 5, 'Stump');

INSERT INTO creature (guid, id, map, position_x, spawntimesecsmin, spawntimesecsmax) VALUES (9900001, 0, 0, 1, 60, 90), (9900002, 0, 0, 2, 60, 60);
INSERT INTO creature_spawn_entry VALUES (9900001, 90001);
INSERT INTO spawn_group (Id, Name, Type, MaxCount, Flags) VALUES (99001, 'Coven', 0, 1, 1);
INSERT INTO spawn_group_entry (Id, Entry) VALUES (99001, 40);
INSERT INTO spawn_group_spawn (Id, Guid, SlotId) VALUES (99001, 9900001, 1), (99001, 9900002, 0);
INSERT INTO spawn_group_formation (Id, PathId, MovementType) VALUES (99001, 99001, 2);
INSERT INTO waypoint_path (PathId, Point, PositionX, PositionY, PositionZ, Orientation, WaitTime) VALUES (99001, 1, 5, 6, 7, 100, 500);
INSERT INTO gameobject (guid, id, map, spawntimesecsmin, spawntimesecsmax) VALUES (9900001, 90001, 0, 5, 5);
INSERT INTO gameobject_addon (guid, animprogress, state) VALUES (9900001, 40, 0);

INSERT INTO quest_template (entry, Title, CompleteScript) VALUES (90001, 'Reeds', 90001);
INSERT INTO creature_questrelation VALUES (90001, 90001);
INSERT INTO gameobject_involvedrelation VALUES (90001, 90001);
INSERT INTO conditions (condition_entry, type, value1, value2, flags) VALUES (90001, 8, 90001, 0, 1);
INSERT INTO areatrigger_teleport (id, required_level, status_failed_text, target_map) VALUES (78, 10, 'Too young.', 36);
INSERT INTO game_event (entry, occurence, length, description) VALUES (900, 1440, 60, 'Dusk');
INSERT INTO game_event_time VALUES (900, '2030-06-21 18:00:00', '2031-06-21 18:00:00');

INSERT INTO dbscripts_on_quest_end (id, delay, command, datalong, datalong2, dataint, condition_id, comments) VALUES
  (90001, 1500, 29, 2, 0, 0, 90001, ''), (90001, 0, 45, 0, 90001, 0, 0, '');
INSERT INTO dbscript_random_templates (id, type, target_id, chance) VALUES (90001, 1, 90001, 30), (90001, 1, 90002, 0);
INSERT INTO dbscripts_on_relay (id, command, datalong, dataint, comments) VALUES (90001, 0, 0, 900001, ''), (90002, 1, 3, 0, '');
INSERT INTO creature_ai_scripts (id, creature_id, event_type, event_chance, event_flags, event_param1, event_param2,
  action1_type, action1_param1, action1_param2, action1_param3, action2_type, action2_param1, action3_type, action3_param1, action3_param2) VALUES
  (9000101, 90001, 22, 100, 1, 34, 90001, 11, 133, 12, 256, 54, 900002, 53, 90002, 6);
