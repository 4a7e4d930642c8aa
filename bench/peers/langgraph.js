import { randomUUID } from 'node:crypto';
import { AIMessage } from '@langchain/core/messages';
import { tool } from '@langchain/core/tools';
import { END, MessagesAnnotation, START, StateGraph } from '@langchain/langgraph';
import { PostgresSaver } from '@langchain/langgraph-checkpoint-postgres';
import { ToolNode, toolsCondition } from '@langchain/langgraph/prebuilt';

/** The usual graph of a model and its tools. The model is a bare function, which spares it LangChain's client. */
export async function openLangGraph(databaseUrl, { steps, lookUp }) {
  // Tracing would send every run to an outside service.
  for (const name of Object.keys(process.env)) if (/^LANG(CHAIN|SMITH)_/.test(name)) delete process.env[name];
  const checkpointer = PostgresSaver.fromConnString(databaseUrl, { schema: 'langgraph' });
  await checkpointer.setup();
  const { name, description, input: schema, run } = lookUp;
  const resultsIn = (messages) => messages.filter(({ type }) => type === 'tool').length;
  const model = ({ messages }) => {
    const step = resultsIn(messages);
    const calls = step < steps ? [{ id: `c${step}`, name, args: { step } }] : [];
    return { messages: [new AIMessage({ content: '', tool_calls: calls })] };
  };
  const graph = new StateGraph(MessagesAnnotation)
    .addNode('model', model)
    .addNode('tools', new ToolNode([tool(run, { name, description, schema })]))
    .addEdge(START, 'model')
    .addConditionalEdges('model', toolsCondition, ['tools', END])
    .addEdge('tools', 'model')
    .compile({ checkpointer });

  return {
    /** Gives the number of tool calls made. */
    async run(task, durability) {
      const options = { configurable: { thread_id: randomUUID() }, durability };
      return resultsIn(
        (await graph.invoke({ messages: [{ role: 'user', content: task }] }, options)).messages,
      );
    },
    close: () => checkpointer.end(),
  };
}
