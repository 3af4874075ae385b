CREATE TABLE `agenda` (
	`tournament_id` text PRIMARY KEY NOT NULL,
	`stage` integer NOT NULL,
	`day_start` integer NOT NULL
) WITHOUT ROWID;
--> statement-breakpoint
CREATE INDEX `agenda_in_order` ON `agenda` (`stage`,`day_start`);--> statement-breakpoint
ALTER TABLE `festivals` ADD `search_text` text DEFAULT '' NOT NULL;--> statement-breakpoint
INSERT INTO `agenda` (`tournament_id`, `stage`, `day_start`)
SELECT `id`, min(`round`, 2), 1000 * unixepoch(iif(`round` = 0 OR `first` > `changed`, `first`, min(`changed`, coalesce(`last`, `changed`))))
FROM (
	SELECT `id`, `created_at`, date(`updated_at`) AS `changed`, `listing` ->> 'round' AS `round`, `listing` ->> 'firstDay' AS `first`, `listing` ->> 'lastDay' AS `last`
	FROM `tournaments` WHERE `visibility` = 'listed' AND NOT `listing` ->> 'finished'
) WHERE `round` > 0 OR `first` > date(`created_at`, '+1 day');
