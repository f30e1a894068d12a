CREATE TABLE `pseudonym_words` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`code` text NOT NULL,
	`words` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `pseudonym_words_code_unique` ON `pseudonym_words` (`code`);--> statement-breakpoint
CREATE TABLE `typed_questions` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`job_id` text NOT NULL,
	`text` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `typed_questions_job_id_unique` ON `typed_questions` (`job_id`);