CREATE TABLE `alert_deliveries` (
	`channel` text NOT NULL,
	`subject` text NOT NULL,
	`message_id` text NOT NULL,
	PRIMARY KEY(`channel`, `subject`)
);
--> statement-breakpoint
CREATE TABLE `alert_messages` (
	`id` text PRIMARY KEY NOT NULL,
	`channel` text NOT NULL,
	`purpose` text NOT NULL,
	`date` text NOT NULL,
	`at` text NOT NULL,
	`text` text NOT NULL,
	`state` text NOT NULL,
	`problem` text
);
--> statement-breakpoint
CREATE TABLE `alerts` (
	`id` text PRIMARY KEY NOT NULL,
	`kind` text NOT NULL,
	`severity` text NOT NULL,
	`peak` text NOT NULL,
	`title` text NOT NULL,
	`detail` text NOT NULL,
	`amount_minor` integer,
	`currency` text,
	`link` text NOT NULL,
	`state` text NOT NULL,
	`snoozed_until` text,
	`raised_on` text NOT NULL,
	`resolved_on` text
);
--> statement-breakpoint
CREATE TABLE `daily_runs` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`date` text NOT NULL,
	`trigger` text NOT NULL,
	`started_at` text NOT NULL,
	`finished_at` text,
	`steps` text NOT NULL
);
