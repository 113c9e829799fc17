import type { Finding } from '../../toolkit.js';
import type { Catalog } from '../catalog/catalog.js';
import type { Resolution } from '../scope/resolution.js';
import type { Context } from '../scope/scope.js';

/** `context` says where the finding is, which can make an error a warning. */
export type Report = (finding: Finding, context?: Context) => void;

export type Check = (resolution: Resolution, report: Report, finalCatalog: () => Catalog) => void;
