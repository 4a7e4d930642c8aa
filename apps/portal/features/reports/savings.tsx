import type { ReactNode } from 'react';
import { savingsReportSchema, type Savings, type SavingsSum } from '#contracts';
import { useLanguage, useSay } from '../../shared/language.js';
import { QueryState } from '../../shared/states.js';
import { ChartCard } from './chart-card.js';
import { Nothing, useReport } from './report.js';
import { Sums } from './sums.js';
import { words } from './words.js';

export function SavingsReport(): ReactNode {
  const [say, language] = [useSay(), useLanguage()];
  return (
    <QueryState query={useReport('savings', savingsReportSchema)}>
      {({ total, byMonth, byDepartment, byRoute }) =>
        byRoute.length === 0 ? (
          <Nothing />
        ) : (
          <Sums<SavingsSum, Savings>
            title={words.savings}
            total={total}
            amountOf={({ missed }) => missed}
            leftOut={({ uncompared }) => (uncompared > 0 ? words.uncompared(uncompared) : null)}
            detail={({ dearer, tickets, fares }) => (
              <small>{say(words.dearer(dearer, tickets, fares.format(language)))}</small>
            )}
          >
            {(measure) => (
              <>
                <ChartCard {...measure} table="savings-by-month" heading={words.month} groups={byMonth} />
                <ChartCard {...measure} table="savings-by-route" heading={words.route} groups={byRoute} />
                <ChartCard
                  {...measure}
                  table="savings-by-department"
                  heading={words.department}
                  groups={byDepartment}
                />
              </>
            )}
          </Sums>
        )
      }
    </QueryState>
  );
}
