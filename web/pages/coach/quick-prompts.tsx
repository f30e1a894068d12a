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
  "contract-check": { icon: FileText, color: "teal", needs: "Which contract would you like to end?" },
  "mortgage-check": { icon: House, color: "blue", needs: "A rate that you were offered, or a sum to repay" },
  "what-if": { icon: FlaskConical, color: "pink", needs: "What would you change?" },
  "tax-helper": { icon: Landmark, color: "gold" },
  "onboarding-interview": { icon: Users, color: "olive" },
};

const REPORTS: [to: string, title: string, summary: string, icon: LucideIcon, color: string][] = [
  ["/spending", "Where did the money go?", "The month by category, against the usual one", CalendarCheck, "green"],
  ["/spending/year", "How was the year?", "Income, spending and savings over the year", CalendarDays, "orange"],
  ["/subscriptions", "What could we cancel?", "Recurring costs, price rises and notice periods", Repeat, "violet"],
  ["/plan", "Are we within budget?", "Each budget, and what is left of it", Target, "olive"],
  ["/plan/forecast", "Will the money last?", "Your balance in the weeks to come", ChartLine, "teal"],
  ["/plan/what-if", "What if we changed something?", "Try a change on the forecast", FlaskConical, "pink"],
  ["/wealth/loans", "Should we repay early?", "Loans, their schedules and their cost", House, "blue"],
  ["/wealth/tax", "What may lower our tax?", "The payments of a year that may count", Landmark, "gold"],
];

/** The coach's skills, each started by a click. `brief` leaves out what each does. */
export function QuickPrompts({ onPick, brief }: { onPick(prompt: Prompt): void; brief?: boolean }) {
  return (
    <Loaded query={useRead("read_coach", {})}>
      {({ skills }) => (
        <div className={brief ? styles.brief : styles.prompts}>
          <List>
            {skills.map(({ id, title, summary }) => {
              const { icon, color, needs } = LOOKS[id] ?? { icon: Sparkles, color: "grey" };
              return (
                <Row
                  key={id}
                  icon={<Emblem icon={icon} color={`var(--${color})`} />}
                  title={title}
                  detail={!brief && summary}
                  open={() => onPick({ id, title, needs })}
                />
              );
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
        {REPORTS.map(([to, title, summary, icon, color]) => (
          <Row
            key={to}
            icon={<Emblem icon={icon} color={`var(--${color})`} />}
            title={title}
            detail={summary}
            open={to}
          />
        ))}
      </List>
    </div>
  );
}
