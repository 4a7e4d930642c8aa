import type { ReactNode } from 'react';
import { Route, Routes } from 'react-router';
import { NotFound } from '../../shared/states.js';
import { RecordPage } from './record-form.js';
import { ChangeRequestPage, NewRequestPage } from './request-form.js';
import { TripList } from './trip-list.js';
import { TripPage } from './trip-page.js';

export default function TripsPage(): ReactNode {
  return (
    <Routes>
      <Route index element={<TripList when="upcoming" />} />
      <Route path="past" element={<TripList when="past" />} />
      <Route path="new" element={<NewRequestPage />} />
      <Route path="record" element={<RecordPage />} />
      <Route path=":id" element={<TripPage />} />
      <Route path=":id/change" element={<ChangeRequestPage />} />
      <Route path="*" element={<NotFound />} />
    </Routes>
  );
}
