CREATE TABLE `listing_words` (
	`tournament_id` text NOT NULL,
	`word` text NOT NULL,
	PRIMARY KEY(`tournament_id`, `word`)
) WITHOUT ROWID;
--> statement-breakpoint
CREATE INDEX `listing_words_in_order` ON `listing_words` (`word`);--> statement-breakpoint
CREATE TABLE `listings` (
	`number` integer PRIMARY KEY NOT NULL,
	`tournament_id` text NOT NULL,
	`club_id` text,
	`place` text NOT NULL,
	`search_text` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `listings_tournamentId_unique` ON `listings` (`tournament_id`);--> statement-breakpoint
CREATE INDEX `listings_in_order` ON `listings` (`place`);--> statement-breakpoint
CREATE INDEX `listings_by_club` ON `listings` (`club_id`,`place`) WHERE "listings"."club_id" is not null;--> statement-breakpoint
DROP INDEX `tournaments_by_visibility`;--> statement-breakpoint
ALTER TABLE `tournaments` ADD `public_outline` text;--> statement-breakpoint
INSERT INTO `listings` (`tournament_id`, `club_id`, `place`, `search_text`)
SELECT `id`, `club_id`, printf('%08d', 99999999 - coalesce(replace(`listing` ->> 'lastDay', '-', ''), 0)) || `slug`, `search_text`
FROM `tournaments` WHERE `visibility` = 'listed' AND `listing` IS NOT NULL;--> statement-breakpoint
INSERT OR IGNORE INTO `listing_words` (`tournament_id`, `word`)
SELECT `tournament_id`, `value`
FROM `listings`, json_each('[' || replace(json_quote(`search_text`), ' ', '","') || ']') WHERE `value` <> '';
