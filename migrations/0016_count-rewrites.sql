ALTER TABLE `ledger_state` ADD `rewrites` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
CREATE TRIGGER `count_updated_transactions` AFTER UPDATE ON `transactions` BEGIN
	UPDATE `ledger_state` SET `rewrites` = `rewrites` + 1;
END;--> statement-breakpoint
CREATE TRIGGER `count_deleted_transactions` AFTER DELETE ON `transactions` BEGIN
	UPDATE `ledger_state` SET `rewrites` = `rewrites` + 1;
END;
