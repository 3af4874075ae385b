CREATE TABLE `address_links` (
	`id` text PRIMARY KEY NOT NULL,
	`user_id` text NOT NULL,
	`email` text NOT NULL,
	`expires_at` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `address_links_by_user` ON `address_links` (`user_id`);--> statement-breakpoint
CREATE TABLE `tallies` (
	`key` text PRIMARY KEY NOT NULL,
	`count` integer NOT NULL,
	`ends_at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `tallies_by_end` ON `tallies` (`ends_at`);--> statement-breakpoint
-- Only 0.1.0 uses this table. It stays, since 0.1.0 signs people in until a deploy has replaced it.
DELETE FROM `rate_limits`;--> statement-breakpoint
ALTER TABLE `phone_passes` ADD `made_by` text;--> statement-breakpoint
CREATE INDEX `phone_passes_by_maker` ON `phone_passes` (`made_by`);--> statement-breakpoint
CREATE INDEX `invitations_by_sender` ON `invitations` (`invited_by`);--> statement-breakpoint
CREATE INDEX `phone_entries_by_pass` ON `phone_entries` (`tournament_id`,`pass_id`);--> statement-breakpoint
-- An invitation whose sender is no longer an owner has ended, and must not come back with the role.
DELETE FROM `invitations` WHERE NOT EXISTS (
	SELECT 1 FROM `members`
	WHERE `user_id` = `invited_by` AND `members`.`role` = 'owner' AND `members`.`scope_id` IN (
		`invitations`.`scope_id`, (SELECT `club_id` FROM `tournaments` WHERE `tournaments`.`id` = `invitations`.`scope_id`)
	)
);
