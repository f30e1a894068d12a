import {
  CalendarCheck,
  CalendarDays,
  ChartLine,
  FileText,
  FlaskConical,
  House,
  Landmark,
  type LucideIcon,
  Repeat,
  Sparkles,
  Target,
  TrendingUp,
  Users,
} from "lucide-react";
import { useRead } from "../../api/queries.ts";
import { t } from "../../messages/text.ts";
import { Emblem } from "../../ui/category.tsx";
import { List, Row } from "../../ui/list.tsx";
import { Loaded } from "../../ui/states.tsx";
import styles from "./coach.module.css";

/** One of the coach's skills. One that `needs` details waits for them in the question box. */
export interface Prompt {
  id: string;
  title: string;
  needs?: string;
}

const LOOKS: Record<string, { icon: LucideIcon; color: string; needs?: string }> = {
  "monthly-review": { icon: CalendarCheck, color: "green" },
  "explain-spike": { icon: TrendingUp, color: "orange" },
  "subscription-audit": { icon: Repeat, color: "violet" },
  "contract-check": { icon: FileText, color: "teal", needs: t("coach.needs.contract") },
  "mortgage-check": { icon: House, color: "blue", needs: t("coach.needs.rate") },
  "what-if": { icon: FlaskConical, color: "pink", needs: t("coach.needs.change") },
  "tax-helper": { icon: Landmark, color: "gold" },
  "onboarding-interview": { icon: Users, color: "olive" },
};

const REPORTS = [
  ["month", "/spending", CalendarCheck, "green"],
  ["year", "/spending/year", CalendarDays, "orange"],
  ["cancel", "/subscriptions", Repeat, "violet"],
  ["budget", "/plan", Target, "olive"],
  ["forecast", "/plan/forecast", ChartLine, "teal"],
  ["what_if", "/plan/what-if", FlaskConical, "pink"],
  ["loans", "/wealth/loans", House, "blue"],
  ["tax", "/wealth/tax", Landmark, "gold"],
] as const;

const emblem = (icon: LucideIcon, color: string) => <Emblem icon={icon} color={`var(--${color})`} />;

/** The coach's skills, each started by a click. `brief` leaves out what each does. */
export function QuickPrompts({ onPick, brief }: { onPick(prompt: Prompt): void; brief?: boolean }) {
  return (
    <Loaded query={useRead("read_coach", {})}>
      {({ skills }) => (
        <div className={brief ? styles.brief : styles.prompts}>
          <List>
            {skills.map(({ id, title, summary }) => {
              const { icon, color, needs } = LOOKS[id] ?? { icon: Sparkles, color: "grey" };
              const pick = () => onPick({ id, title, needs });
              return <Row key={id} icon={emblem(icon, color)} title={title} detail={!brief && summary} open={pick} />;
            })}
          </List>
        </div>
      )}
    </Loaded>
  );
}

/** The same questions, answered by the reports, which need no model. */
export function ReportPrompts() {
  return (
    <div className={styles.prompts}>
      <List>
        {REPORTS.map(([id, to, icon, color]) => {
          const [title, lead] = [t(`coach.report.${id}`), t(`coach.report_lead.${id}`)];
          return <Row key={id} icon={emblem(icon, color)} title={title} detail={lead} open={to} />;
        })}
      </List>
    </div>
  );
}
