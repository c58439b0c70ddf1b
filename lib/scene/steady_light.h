// The light on an object that neither turns nor bends, which can be painted on it.
#ifndef TM_SCENE_STEADY_LIGHT_H
#define TM_SCENE_STEADY_LIGHT_H

#include "scene/stage.h"

// False if the light changes. Else gives the way to it.
bool tm_stage_steady_light(const tm_stage *stage, const tm_node *node, tm_vector *to_light);

// Each corner's normal times that way. They are the back's for a face that shows only its back.
tm_vector tm_stage_steady_facing(const tm_stage *stage, const tm_node *node,
                                 const tm_triangle *face, tm_vector to_light);

#endif
