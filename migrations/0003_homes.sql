ALTER TABLE `tournaments` ADD `home` text;--> statement-breakpoint
ALTER TABLE `tournaments` ADD `access_change` text;