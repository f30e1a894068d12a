CREATE TABLE `bank_accounts` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`link_id` integer NOT NULL,
	`key` text NOT NULL,
	`currency` text NOT NULL,
	`details` text NOT NULL,
	`placement` text NOT NULL,
	`account_id` integer,
	`import_id` integer,
	FOREIGN KEY (`link_id`) REFERENCES `bank_links`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`account_id`) REFERENCES `accounts`(`id`) ON UPDATE no action ON DELETE set null,
	FOREIGN KEY (`import_id`) REFERENCES `imports`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE UNIQUE INDEX `bank_accounts_link_id_key_unique` ON `bank_accounts` (`link_id`,`key`);--> statement-breakpoint
CREATE TABLE `bank_links` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`provider` text NOT NULL,
	`label` text NOT NULL,
	`state` text NOT NULL,
	`consent_until` text,
	`details` text NOT NULL,
	`cursor` text,
	`version` integer DEFAULT 0 NOT NULL,
	`visit_hash` text,
	`visit_at` text,
	`created_at` text NOT NULL,
	`last_sync_at` text,
	`failures_in_a_row` integer DEFAULT 0 NOT NULL,
	`problem` text
);
--> statement-breakpoint
CREATE TABLE `bank_requests` (
	`link_id` integer NOT NULL,
	`at` text NOT NULL,
	FOREIGN KEY (`link_id`) REFERENCES `bank_links`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `bank_requests_by_link` ON `bank_requests` (`link_id`,`at`);