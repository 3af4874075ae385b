CREATE TABLE `accounts` (
	`id` text PRIMARY KEY NOT NULL,
	`user_id` text NOT NULL,
	`account_id` text NOT NULL,
	`provider_id` text NOT NULL,
	`password` text,
	`access_token` text,
	`refresh_token` text,
	`id_token` text,
	`access_token_expires_at` integer,
	`refresh_token_expires_at` integer,
	`scope` text,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `accounts_by_user` ON `accounts` (`user_id`);--> statement-breakpoint
CREATE TABLE `rate_limits` (
	`id` text PRIMARY KEY NOT NULL,
	`key` text NOT NULL,
	`count` integer NOT NULL,
	`last_request` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `rate_limits_key_unique` ON `rate_limits` (`key`);--> statement-breakpoint
CREATE TABLE `sessions` (
	`id` text PRIMARY KEY NOT NULL,
	`user_id` text NOT NULL,
	`token` text NOT NULL,
	`expires_at` integer NOT NULL,
	`ip_address` text,
	`user_agent` text,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `sessions_token_unique` ON `sessions` (`token`);--> statement-breakpoint
CREATE INDEX `sessions_by_user` ON `sessions` (`user_id`);--> statement-breakpoint
CREATE TABLE `users` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`email` text NOT NULL,
	`email_verified` integer NOT NULL,
	`image` text,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `users_email_unique` ON `users` (`email`);--> statement-breakpoint
CREATE TABLE `verifications` (
	`id` text PRIMARY KEY NOT NULL,
	`identifier` text NOT NULL,
	`value` text NOT NULL,
	`expires_at` integer NOT NULL,
	`created_at` integer NOT NULL,
	`updated_at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `verifications_by_identifier` ON `verifications` (`identifier`);--> statement-breakpoint
CREATE TABLE `club_players` (
	`club_id` text NOT NULL,
	`id` text NOT NULL,
	`details` text NOT NULL,
	PRIMARY KEY(`club_id`, `id`)
);
--> statement-breakpoint
CREATE TABLE `clubs` (
	`id` text PRIMARY KEY NOT NULL,
	`slug` text NOT NULL,
	`name` text NOT NULL,
	`about` text NOT NULL,
	`created_at` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `clubs_slug_unique` ON `clubs` (`slug`);--> statement-breakpoint
CREATE TABLE `invitations` (
	`id` text PRIMARY KEY NOT NULL,
	`scope_id` text NOT NULL,
	`role` text NOT NULL,
	`email` text,
	`invited_by` text NOT NULL,
	`expires_at` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `invitations_by_scope` ON `invitations` (`scope_id`);--> statement-breakpoint
CREATE TABLE `listeners` (
	`user_id` text NOT NULL,
	`tournament_id` text NOT NULL,
	PRIMARY KEY(`user_id`, `tournament_id`)
);
--> statement-breakpoint
CREATE TABLE `members` (
	`scope_id` text NOT NULL,
	`user_id` text NOT NULL,
	`role` text NOT NULL,
	PRIMARY KEY(`scope_id`, `user_id`)
);
--> statement-breakpoint
CREATE INDEX `members_by_user` ON `members` (`user_id`);--> statement-breakpoint
CREATE TABLE `explanations` (
	`tournament_id` text NOT NULL,
	`round` integer NOT NULL,
	`key` text NOT NULL,
	`piece` integer NOT NULL,
	`question` text NOT NULL,
	`basis` text NOT NULL,
	`version` text NOT NULL,
	`at` text NOT NULL,
	`data` text NOT NULL,
	PRIMARY KEY(`tournament_id`, `round`, `key`, `piece`)
);
--> statement-breakpoint
CREATE TABLE `log_entries` (
	`tournament_id` text NOT NULL,
	`number` integer NOT NULL,
	`revision` integer NOT NULL,
	`at` text NOT NULL,
	`actor_id` text NOT NULL,
	`actor_name` text NOT NULL,
	`entry` text NOT NULL,
	PRIMARY KEY(`tournament_id`, `number`)
);
--> statement-breakpoint
CREATE TABLE `restore_point_pieces` (
	`tournament_id` text NOT NULL,
	`number` integer NOT NULL,
	`position` integer NOT NULL,
	`data` text NOT NULL,
	PRIMARY KEY(`tournament_id`, `number`, `position`)
);
--> statement-breakpoint
CREATE TABLE `restore_points` (
	`tournament_id` text NOT NULL,
	`number` integer NOT NULL,
	`at` text NOT NULL,
	`actor` text NOT NULL,
	`name` text NOT NULL,
	`before` text,
	`rounds_paired` integer NOT NULL,
	`player_count` integer NOT NULL,
	`format` integer NOT NULL,
	`size` integer NOT NULL,
	PRIMARY KEY(`tournament_id`, `number`)
);
--> statement-breakpoint
CREATE TABLE `phone_entries` (
	`tournament_id` text NOT NULL,
	`id` text NOT NULL,
	`pass_id` text NOT NULL,
	`at` text NOT NULL,
	`round` integer NOT NULL,
	`board` integer NOT NULL,
	`white` text NOT NULL,
	`black` text NOT NULL,
	`previous` text,
	`result` text NOT NULL,
	`state` text NOT NULL,
	PRIMARY KEY(`tournament_id`, `id`)
);
--> statement-breakpoint
CREATE INDEX `phone_entries_by_state` ON `phone_entries` (`tournament_id`,`state`);--> statement-breakpoint
CREATE TABLE `phone_passes` (
	`id` text PRIMARY KEY NOT NULL,
	`tournament_id` text NOT NULL,
	`code` text NOT NULL,
	`role` text NOT NULL,
	`holder` text NOT NULL,
	`first_board` integer,
	`last_board` integer,
	`expires_at` text NOT NULL,
	`revoked_at` text
);
--> statement-breakpoint
CREATE UNIQUE INDEX `phone_passes_code_unique` ON `phone_passes` (`code`);--> statement-breakpoint
CREATE INDEX `phone_passes_by_tournament` ON `phone_passes` (`tournament_id`);--> statement-breakpoint
CREATE TABLE `preview_slices` (
	`tournament_id` text NOT NULL,
	`id` text NOT NULL,
	`key` text NOT NULL,
	`results` text NOT NULL,
	`combinations` text NOT NULL,
	`data` text NOT NULL,
	PRIMARY KEY(`tournament_id`, `id`)
);
--> statement-breakpoint
CREATE TABLE `answers` (
	`tournament_id` text NOT NULL,
	`actor_id` text NOT NULL,
	`key` text NOT NULL,
	`fingerprint` text NOT NULL,
	`answer` text NOT NULL,
	`at` text NOT NULL,
	PRIMARY KEY(`tournament_id`, `actor_id`, `key`)
);
--> statement-breakpoint
CREATE TABLE `jobs` (
	`tournament_id` text NOT NULL,
	`id` text NOT NULL,
	`kind` text NOT NULL,
	`round` integer NOT NULL,
	`status` text NOT NULL,
	`actor_id` text NOT NULL,
	`actor_name` text NOT NULL,
	`request` text NOT NULL,
	`fingerprint` text NOT NULL,
	`started_at` text NOT NULL,
	`due_at` integer NOT NULL,
	`attempts` integer NOT NULL,
	`steps` integer NOT NULL,
	`error` text,
	PRIMARY KEY(`tournament_id`, `id`)
);
--> statement-breakpoint
CREATE TABLE `boards` (
	`tournament_id` text NOT NULL,
	`position` integer NOT NULL,
	`data` text NOT NULL,
	`round` integer NOT NULL,
	PRIMARY KEY(`tournament_id`, `round`, `position`)
);
--> statement-breakpoint
CREATE TABLE `parts` (
	`tournament_id` text NOT NULL,
	`position` integer NOT NULL,
	`data` text NOT NULL,
	`name` text NOT NULL,
	PRIMARY KEY(`tournament_id`, `name`, `position`)
);
--> statement-breakpoint
CREATE TABLE `players` (
	`tournament_id` text NOT NULL,
	`position` integer NOT NULL,
	`data` text NOT NULL,
	PRIMARY KEY(`tournament_id`, `position`)
);
--> statement-breakpoint
CREATE TABLE `rounds` (
	`tournament_id` text NOT NULL,
	`position` integer NOT NULL,
	`data` text NOT NULL,
	PRIMARY KEY(`tournament_id`, `position`)
);
--> statement-breakpoint
CREATE TABLE `teams` (
	`tournament_id` text NOT NULL,
	`position` integer NOT NULL,
	`data` text NOT NULL,
	PRIMARY KEY(`tournament_id`, `position`)
);
--> statement-breakpoint
CREATE TABLE `tournaments` (
	`id` text PRIMARY KEY NOT NULL,
	`club_id` text,
	`status` text NOT NULL,
	`slug` text NOT NULL,
	`revision` integer NOT NULL,
	`log_length` integer NOT NULL,
	`pairing_job_id` text,
	`created_at` text NOT NULL,
	`updated_at` text NOT NULL,
	`name` text NOT NULL,
	`overview` text NOT NULL,
	`visibility` text NOT NULL,
	`public_revision` text,
	`listing` text,
	`search_text` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `tournaments_slug_unique` ON `tournaments` (`slug`);--> statement-breakpoint
CREATE INDEX `tournaments_by_club` ON `tournaments` (`club_id`);--> statement-breakpoint
CREATE INDEX `tournaments_by_visibility` ON `tournaments` (`visibility`);