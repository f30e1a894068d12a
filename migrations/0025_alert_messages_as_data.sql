ALTER TABLE `alert_messages` ADD `said` text;--> statement-breakpoint
ALTER TABLE `alerts` ADD `said` text;