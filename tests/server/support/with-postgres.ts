import { startCluster } from './cluster.ts';

export default async function withPostgres(project) {
  const cluster = await startCluster();
  project.provide('postgres', cluster.url);
  return cluster.remove;
}
