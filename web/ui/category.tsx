import {
  ArrowLeftRight,
  Baby,
  Banknote,
  Car,
  CircleDashed,
  CreditCard,
  GraduationCap,
  HandHeart,
  HeartPulse,
  House,
  Landmark,
  type LucideIcon,
  PawPrint,
  Plane,
  Receipt,
  Repeat,
  Scissors,
  Shield,
  ShoppingBag,
  Ticket,
  TrendingUp,
  Undo2,
  Users,
  Utensils,
  Wallet,
} from "lucide-react";
import { groupOf } from "../format/labels.ts";
import styles from "./category.module.css";

const UNKNOWN = [CircleDashed, "grey"] as const;

const LOOKS: Record<string, readonly [LucideIcon, color: string]> = {
  income: [Wallet, "green"],
  transfer: [ArrowLeftRight, "grey"],
  "transfer.investment": [TrendingUp, "grey"],
  "transfer.reversed": [Undo2, "grey"],
  "transfer.to_people": [Users, "violet"],
  "transfer.from_people": [Users, "grey"],
  housing: [House, "blue"],
  food: [Utensils, "orange"],
  transport: [Car, "teal"],
  shopping: [ShoppingBag, "pink"],
  health: [HeartPulse, "red"],
  leisure: [Ticket, "olive"],
  subscriptions: [Repeat, "violet"],
  travel: [Plane, "gold"],
  kids: [Baby, "gold"],
  insurance: [Shield, "teal"],
  debt: [CreditCard, "red"],
  personal_care: [Scissors, "pink"],
  education: [GraduationCap, "violet"],
  pets: [PawPrint, "orange"],
  cash: [Banknote, "olive"],
  fees: [Receipt, "grey"],
  taxes: [Landmark, "grey"],
  charity: [HandHeart, "green"],
};

const lookOf = (category: string | null) => LOOKS[category ?? ""] ?? LOOKS[groupOf(category)] ?? UNKNOWN;

/** The CSS colour of a category or a group, the same on every page. */
export function colorOf(category: string | null): string {
  return `var(--${lookOf(category)[1]})`;
}

export function CategoryIcon({ category }: { category: string | null }) {
  return <Emblem icon={lookOf(category)[0]} color={colorOf(category)} />;
}

/** An icon on a tinted disc, to lead a row. */
export function Emblem({ icon: Icon, color = "var(--grey)" }: { icon: LucideIcon; color?: string }) {
  return (
    <span className={styles.emblem} style={{ color }}>
      <Icon />
    </span>
  );
}
