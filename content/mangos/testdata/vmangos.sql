-- Invented rows for the VMaNGOS schema, whose real rows lack texts, starts and most scripts.

INSERT INTO broadcast_text (entry, male_text, female_text, chat_type) VALUES (900001, 'Out of my bog!', '', 0);
INSERT INTO npc_text (ID, BroadcastTextID0, Probability0) VALUES (900001, 900001, 1);
INSERT INTO creature_template (entry, patch, name, level_min, level_max, display_id1, faction, static_flags1, auras) VALUES
  (90001, 0, 'Young Hag', 1, 1, 49, 14, 0, ''), (90001, 7, 'Marsh Hag', 4, 6, 49, 14, 50, '168 465'), (90001, 11, 'Future Hag', 70, 70, 49, 14, 0, '');
INSERT INTO creature (guid, id, id2, map, position_x, wander_distance, movement_type, spawn_flags, patch_min, patch_max) VALUES
  (9900001, 90001, 0, 0, 1, 7, 1, 2, 3, 10), (9900002, 90001, 0, 0, 1, 0, 0, 0, 0, 9), (9900003, 90001, 0, 0, 1, 0, 0, 0, 0, 10);
INSERT INTO creature_addon (guid, display_id, stand_state) VALUES (9900001, 50, 8);
INSERT INTO creature_groups (leader_guid, member_guid, dist, angle, flags) VALUES (9900003, 9900001, 2, 0, 3);
INSERT INTO quest_template (entry, patch, Title, QuestLevel, RewXP, StartScript) VALUES (90001, 0, 'Reeds', 5, 333, 90001);
INSERT INTO creature_questrelation (id, quest) VALUES (90001, 90001);
INSERT INTO conditions (condition_entry, type, value1, value2, value4) VALUES (90001, 24, 9, 2, 1);

INSERT INTO creature_ai_events (id, creature_id, condition_id, event_type, event_chance, event_flags, event_param1, event_param2, action1_script) VALUES
  (9000101, 90001, 90001, 2, 100, 1, 30, 0, 9000101);
INSERT INTO creature_ai_scripts (id, priority, command, datalong, datalong2, dataint, comments) VALUES
  (9000101, 3, 28, 8, 0, 0, ''), (9000101, 0, 15, 133, 130, 0, ''), (9000101, 1, 44, 2, 2, 0, ''), (9000101, 2, 0, 1, 0, 900001, '');
INSERT INTO quest_start_scripts (id, delay, command, datalong, dataint, comments) VALUES (90001, 2, 39, 90001, 40, '');
INSERT INTO generic_scripts (id, command, datalong, datalong2, datalong3, target_type, target_param1, target_param2, data_flags, comments) VALUES
  (90001, 4, 147, 2, 2, 8, 90001, 30, 2, '');

INSERT INTO playercreateinfo (race, class, map, position_x) VALUES (1, 8, 0, 7);
INSERT INTO player_classlevelstats VALUES (8, 1, 30, 100);
INSERT INTO player_levelstats VALUES (1, 8, 1, 11, 12, 13, 14, 15);
