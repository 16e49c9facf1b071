// Checks the arguments of the package's functions, so that an error names the one at fault.
import { z } from 'zod';
import { checked } from '@shared/base/checked';
import { InputError } from '@shared/base/input-error';
import { coordinateSchema } from '@shared/layout/records';

function invalid(method: string, name: string, reason: string, cause?: unknown): InputError {
  const message = `${method}(): invalid argument "${name}": ${reason.replace(/\.$/, '')}.`;
  return new InputError(message, { cause });
}

/** The checks for one call of a method. */
export class Call {
  constructor(private readonly method: string) {}

  /** Returns a parsed copy of the value. */
  argument<Schema extends z.ZodType>(
    name: string,
    value: unknown,
    schema: Schema,
  ): z.output<Schema> {
    // The wrapper puts the argument's name at the head of each path.
    const parsed = checked(z.object({ [name]: schema }), { [name]: value }, (path, reason) =>
      invalid(this.method, path, reason),
    );
    return (parsed as Record<string, z.output<Schema>>)[name];
  }

  refuse(name: string, reason: string): never {
    throw invalid(this.method, name, reason);
  }

  /** Reports an InputError of `work` as a fault of that argument. */
  blame<Result>(name: string, work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      throw error instanceof InputError ? invalid(this.method, name, error.message, error) : error;
    }
  }
}

export const positionSchema = z.tuple([coordinateSchema, coordinateSchema], 'expected [x, y]');
export const directionSchema = z.int().min(0).max(15);

/** An optional object whose keys are all optional. A key that it does not know is refused. */
export function optionsSchema<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodType<Partial<z.output<z.ZodObject<Shape>>>> {
  const schema: z.ZodType = z
    .strictObject(shape as z.ZodRawShape)
    .partial()
    .prefault({});
  return schema as z.ZodType<Partial<z.output<z.ZodObject<Shape>>>>;
}
