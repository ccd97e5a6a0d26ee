import { describe } from 'vitest';
import { continuationScenarios } from '../../core/test/chat/scenarios/continuations.ts';
import { chatScenarios } from '../../core/test/chat/scenarios.ts';
import { agentFramework, continuingAgent, continuingModel, graphFramework } from './frameworks.ts';

describe('createAgent with Anthropic', () => chatScenarios(agentFramework({})));
describe('createAgent with Anthropic, streaming standard content blocks', () =>
  chatScenarios(agentFramework({ streaming: true, outputVersion: 'v1' })));
describe('withMemory in a StateGraph, streaming', () => chatScenarios(graphFramework()));

describe("createAgent with OpenAI's previous_response_id", () => continuationScenarios(continuingAgent));
describe("withMemory with OpenAI's previous_response_id", () => continuationScenarios(continuingModel));
