CREATE TABLE `bank_histories` (
	`bank_account_id` integer PRIMARY KEY NOT NULL,
	`read_on` text NOT NULL,
	`rows` text NOT NULL,
	FOREIGN KEY (`bank_account_id`) REFERENCES `bank_accounts`(`id`) ON UPDATE no action ON DELETE cascade
);
